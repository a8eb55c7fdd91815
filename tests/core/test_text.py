import pickle

from kortbord.core.text import Text, excerpt


def test_a_users_braces_and_case_are_left_alone():
    assert str(Text("{name} wins.", name="{name.__class__}")) == "{name.__class__} wins."
    assert str(Text.join(["{0}", Text("b")])) == "{0}, b"


def test_a_sentence_that_opens_with_a_text_gets_a_capital():
    assert str(Text("{card} wins.", card=Text("the joker"))) == "The joker wins."


def test_plurals_and_contexts_survive_pickling():
    text = Text.join([Text.plural("{n} trick", "{n} tricks", 2), Text.within("rank", "two")])
    assert str(pickle.loads(pickle.dumps(text))) == "2 tricks, two"


def test_an_excerpt_is_one_short_line():
    assert excerpt("a\nb\x1b[0m") == "a b [0m"
    assert len(excerpt("x" * 1000)) == 40
