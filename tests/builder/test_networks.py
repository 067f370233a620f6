import pytest

from subo.network import is_anonymous


def readable(sentence):
    """Arcs and attributes with each node called by its word; a list is called "list"."""

    def name(node):
        if not is_anonymous(node):
            return node
        number = int(node[1:])
        return sentence.tokens[number - 1].form if number <= len(sentence.tokens) else "list"

    arcs = {
        f"{relation}({name(source)},{name(target)})" for relation, source, target in sentence.network.arcs
    }
    return arcs | {f"{name(node)}.{key}={value}" for node, key, value in sentence.network.attributes}


def test_the_papers_figure_1(parse):
    [sentence] = parse("en", "A skyscraper denotes a very tall house.")
    assert set(map(str, sentence.network.arcs)) == {
        "SUB(c2, skyscraper.1.1)",
        "SUBS(c3, denote.1.1)",
        "SCAR(c3, c2)",
        "OBJ(c3, c7)",
        "TEMP(c3, present.0)",
        "SUB(c7, house.1.1)",
        "PROP(c7, c6)",
        "MODP(c6, very.1.1)",
        "MODP(c6, tall.1.1)",
    }


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        (
            "de",
            "Die Lehrerin gab dem Kind ein Buch.",
            "AGT(gab,Lehrerin) ORNT(gab,Kind) OBJ(gab,Buch) TEMP(gab,past.0)",
        ),
        (
            "de",
            "Die Brücke wurde von Soldaten zerstört.",
            "AFF(zerstört,Brücke) AGT(zerstört,Soldaten) zerstört.voice=passive",
        ),
        (
            "en",
            "The bridge was built by soldiers in 1912.",
            "OBJ(built,bridge) AGT(built,soldiers) TEMP(built,1912)",
        ),
        ("de", "Der Hund, der die Katze jagt, bellt.", "AGT(jagt,Hund) OBJ(jagt,Katze) AGT(bellt,Hund)"),
        ("en", "We read a novel written by a nurse.", "OBJ(written,novel) AGT(written,nurse)"),
        ("de", "Die Firma baut Motoren und verkauft Pumpen.", "AGT(baut,Firma) AGT(verkauft,Firma)"),
        (
            "de",
            "Sie kommt aus Ulm oder aus Bonn.",
            "ORIGL(kommt,list) VEL(list,Ulm) VEL(list,Bonn) FOLL(Ulm,Bonn)",
        ),
        (
            "en",
            "They grow rye, oats and barley.",
            "ITMS(list,oats) FOLL(rye,oats) FOLL(rye,barley) OBJ(grow,list)",
        ),
        ("de", "Er ist ein Film- und Theaterschauspieler.", "SUB(Film-,filmschauspieler.1.1) ARG2(ist,list)"),
        ("de", "Wir kaufen Ein- und Ausgabegeräte.", "PRED(Ein-,eingabegerät.1.1)"),
        ("de", "Das Dach des Hauses brennt.", "ATTCH(Hauses,Dach)"),
        ("de", "Italiens neuer Präsident spricht.", "ATTCH(Italiens,Präsident) AGT(spricht,Präsident)"),
        ("en", "The farmer's dog barks.", "ATTCH(farmer,dog) dog.det=possessive"),
        (
            "de",
            "Er wohnt im Landkreis Hof.",
            "TUPL(landkreis.1.1,hof.0) Landkreis.prep=in Landkreis.kind=name",
        ),
        ("de", "Der Turm ist alt.", "SUBR(ist,prop.0) ARG2(ist,alt.1.1)"),
        ("en", "Oaks are trees.", "SUBR(are,pred.0) PRED(Oaks,oak.1.1)"),
        ("en", "Oslo is the capital.", "SUBR(is,equ.0) SUB(Oslo,oslo.0)"),
        ("de", "Der Zug fährt heute nicht.", "MODL(fährt,non.0) MANNR(fährt,heute.1.1)"),
        ("de", "Der Zug hat keinen Speisewagen.", "MODL(hat,non.0) Speisewagen.det=negative"),
        ("en", "Dogs can swim.", "MODL(swim,can.1.1)"),
        ("en", "Do dogs swim?", "swim.fact=questioned"),
        ("de", "Wenn es regnet, bleibt der Zug stehen.", "regnet.fact=hypothetical"),
        ("en", "If it rains, the train stops.", "COND(rains,stops) stops.fact=hypothetical"),
        ("en", "She said that the train stops.", "MCONT(said,stops)"),
        ("de", "Der Zug hält wegen eines Sturms.", "CAUS(Sturms,hält)"),
        ("en", "We use the polymerase chain reaction (PCR).", "SYNO(reaction,PCR) PCR.place=aside"),
        (
            "de",
            "Jon Berg ist Texter und Sänger der Rockband Nord.",
            "ARG1(ist,Berg) ARG2(ist,list) ATTCH(Rockband,Sänger)",
        ),
    ],
)
def test_constructions(parse, language, text, expected):
    [sentence] = parse(language, text)
    assert set(expected.split()) <= readable(sentence)


@pytest.mark.parametrize(
    ("language", "text", "term", "noun"),
    [
        ("de", "Er handelt mit alten elektrischen Maschinen.", "elektrische Maschine", "Maschine"),
        ("de", "Er handelt mit elektrischen Geräten.", "elektrisches Gerät", "Gerät"),
        ("de", "Dann sprach der Vorsitzende.", "Vorsitzender", "Vorsitzender"),
        ("de", "Wir sahen Lärchen.", "Lärche", "Lärche"),
        ("de", "Wir sprachen mit Bürgermeisterinnen.", "Bürgermeisterin", "Bürgermeisterin"),
        ("de", "Sie lebt in den Vereinigten Staaten.", "Vereinigte Staaten", "Vereinigte Staaten"),
        ("de", "Wir sprachen über Otto von Bismarck.", "Otto von Bismarck", "Otto von Bismarck"),
        (
            "de",
            "Wir lasen „Der Mann ohne Eigenschaften“.",
            "Der Mann ohne Eigenschaften",
            "Der Mann ohne Eigenschaften",
        ),
        ("en", "We played Chinese wind instruments.", "Chinese wind instrument", "wind instrument"),
        ("en", "We burned the leaves.", "leaf", "leaf"),
        ("en", "We studied the theory of relativity.", "theory of relativity", "theory"),
        ("en", "We use F# daily.", "F#", "F#"),
    ],
)
def test_terms_come_whole_and_in_dictionary_form(parse, language, text, term, noun):
    mention = parse(language, text)[0].network.mentions[0]
    assert (mention.term.text, mention.noun.text) == (term, noun)
