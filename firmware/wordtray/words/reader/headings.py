"""The words by which a heading is known, in any of the board's languages."""

import re

from wordtray.words.spelling import fold

_WORDS = r"WORD ?(LIST)?S?|PALABRAS?|SPELLINGS?|VOCAB(ULARY|ULARIO)?"
_HINTS = r"(HINT|CLUE|MEANING|DEFINITION|DESCRIPTION|PISTA|SIGNIFICADO)S?|DEFINICION|DESCRIPCION"
_NOTES = r"(NOTE|EXAMPLE|COMMENT|SENTENCE|NOTA|EJEMPLO|FRASE)S?|TRANSLATION|TRADUCCION|ORACION"
_SECTIONS = (
    r"WEEK|YEAR|TERM|GRADE|LEVEL|UNIT|LESSON|LIST|SET|GROUP|CLASS|PAGE|PART|DAY|TEST|STAGE|PHASE"
    r"|SEMANA|CURSO|GRADO|NIVEL|UNIDAD|LECCION|LISTA|GRUPO|TEMA|PAGINA|PARTE|DIA"
)
_FIELDS = r"NAME|DATE|CLASS|TEACHER|TOPIC|THEME|TITLE|NOMBRE|FECHA|CURSO|TEMA|TITULO"

LANGUAGE_COLUMN = {"en": re.compile("ENGLISH|INGLES"), "es": re.compile("SPANISH|ESPANOL")}
WORD_COLUMN = re.compile(rf"(\w+[ _])?({_WORDS})([ _]?\d+)?")
TERM_COLUMN = re.compile(r"(TERM|TERMINO|ANSWER|RESPUESTA|CONCEPTO?|NAME|NOMBRE)S?")  # beside hints
HINT_COLUMN = re.compile(rf"({_HINTS})([ _]?\d+)?")
NOTE_COLUMN = re.compile("|".join([_NOTES, *(it.pattern for it in LANGUAGE_COLUMN.values())]))
OTHER_COLUMN = re.compile(
    r"ID|NO|NUMBER|NUMERO|LEVEL|WEEK|DATE|GRADE|LENGTH|CATEGORY|DIFFICULTY|(TOPIC|TEMA)S?"
    r"|RANK|COUNT|FREQ(UENCY)?|POS|PART OF SPEECH|TYPE|TAGS?|YEAR|UNIT|LESSON|UNIDAD|LECCION|TIPO"
    rf"|NIVEL|SEMANA|FECHA|CATEGORIA|{HINT_COLUMN.pattern}|{NOTE_COLUMN.pattern}"
)
PART_COLUMN = re.compile(rf"({_SECTIONS}|TOPIC|THEME|CATEGORY|CATEGORIA)( NO\.?| NUMBER)?")
TITLE = re.compile(rf".*\b({_WORDS}|LISTA?|HOMEWORK|ORTOGRAFIA|DICTADO|DEBERES)\b.*")

_NUMBERS = r"\d{1,2}|ONE|TWO|THREE|FOUR|FIVE|SIX|SEVEN|EIGHT|NINE|TEN|UNO|DOS|TRES|[A-D]"
_SECTION = re.compile(
    rf"(.* )?(({_SECTIONS}) ({_NUMBERS})\b.*|({_WORDS}) \d+)|.+ (WORDS|SPELLINGS)|PALABRAS .+"
)
_FIELD = re.compile(_FIELDS)


def names(heading: re.Pattern[str], cell: str) -> bool:
    """Return whether the cell is such a heading, whatever its case and accents."""
    return heading.fullmatch(fold(cell, "en").strip(" :*\n")) is not None


def is_section(text: str) -> bool:
    """Return whether it is like "Week 3". In lower case that may be a word and its count."""
    return text.lstrip("*")[:1].isupper() and names(_SECTION, text)


def is_heading(cell: str) -> bool:
    """Return whether it is a heading wherever it stands: "Week 3", "Birds:", "Name: ______"."""
    label, colon, rest = cell.partition(":")
    return is_section(label) or bool(colon and not rest.strip("_.* ") and " - " not in label)


def is_field(cell: str) -> bool:
    """Return whether it is like "Topic: rivers", which may as well be a word with its hint."""
    label, colon, _rest = cell.partition(":")
    return (
        bool(colon) and label[:1].isupper() and (names(_FIELD, label) or names(WORD_COLUMN, label))
    )
