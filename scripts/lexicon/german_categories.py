"""What we say ourselves about German nouns, where the classifier is weak or the thesaurus silent."""

import re

BRANCHES = {
    "Person Charakter": "person",
    "Tier tierisches Lebewesen": "animal",
    "Gliederfüßer Arthropoda": "animal",
    "Gewächs Pflanze": "plant",
    "Gehölz Holzgewächs": "plant",
    "Frucht Obst": "plant food",
    "Essen Gericht": "food",
    "Getränk Trank": "food",
    "Stoff Substanz": "substance",
    "Körperteil Organ": "natural",
    "Gewässer": "place natural",
    "Bergkette Gebirge": "place natural",
    "Gestirn Himmelskörper": "place natural",
    "Stadt": "place institution",
    "Land Nation": "place institution",
    "Anstalt Einrichtung": "institution",
    "Allianz Bund": "institution",
    "Ethnie ethnische Gruppe": "person group",
    "Bau Bauwerk": "building",
    "Verkehrsweg": "building",
    "Apparat Apparatur": "artifact",
    "Fortbewegungsmittel": "artifact",
    "Kampfgerät Waffe": "artifact",
    "Werkzeug Gerätschaft": "artifact",
    "Instrument Musikinstrument": "artifact",
    "Behälter Behältnis": "artifact",
    "Kleidungsstück Anziehsache": "artifact",
    "Bekleidung Garderobe": "artifact",
    "Text Literatur": "information",
    "Anwendung Applikation": "information",
    "Erkrankung Gebrechen": "state",
    "Beschwerde Krankheitssymptom": "state",
    "Forschung Wissenschaft": "idea",
    "Einheit Maß": "quantity",
}
"""Synonym sets by their first two words. The nearest one above a set gives it its categories."""

ADDED = {
    "organism": "Lebewesen Organismus Wesen Geschöpf Kreatur Zelle Mikroorganismus Erreger Parasit Schädling",
    "plant": "Gras",
    "animal": "Mensch Räuber Jäger Bewohner Vertreter",
    "group": "Gruppe Familie Klasse Menge Sammlung Reihe Volk",
    "object": "Lebensmittel Nahrung Nahrungsmittel Futter Speise Zutat Delikatesse Fleisch "
    "Meeresfrucht Beute",
    "natural": "Körper Organ",
    "institution": "Gemeinde Kommune Kirche Schule Hochschule Universität Marke",
    "information": "Film Spiel Werk",
}
"""Further readings of single words."""

GENERAL = re.compile(
    r".*(ding|sache|objekt|gegenstand|entität|einheit|element|teil|komponente|system|struktur|gebilde|form|typ"
    r"|sorte|variante|mittel|produkt|gut|ware|quelle|symbol|faktor|phänomen|art|beispiel|ziel|problem|thema"
    r"|merkmal|attraktion|würdigkeit|wahrzeichen|ressource|modell|medium|artefakt|bereich|gebiet|zubehör)"
)
"""Nouns under which anything may fall."""

CLASSES = re.compile(
    r".*(begriff|bezeichnung|name|gattung|spezies|(tier|pflanzen|vogel|fisch|baum|pilz|unter)art)"
    r"|(fach)?(wort|ausdruck|terminus)|art|taxon|synonym|abkürzung|(adels|ehren)?titel|dienstgrad|rang|beruf"
)
"""Nouns whose members are words or classes: "Stadt" is a Begriff, and no Stadt is."""

AGENTS = re.compile(
    r".*(hersteller|anbieter|betreiber|produzent|akteur|mitglied|partner|veranstalter|träger|dienstleister"
    r"|händler|entwickler|eigentümer|kunde|lieferant|geber|nehmer|nachfolger|vorgänger|gegner|konkurrent|teilnehmer)"
)
"""Nouns for persons that are used of firms and states as well."""
