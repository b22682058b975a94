"""A teacher's loop: lesson packs, class lists, the work that pupils hand in, and its marks."""

PACK_SUFFIX = ".dominolesson"
CLASS_SUFFIX = ".dominoclass"
WORK_SUFFIX = ".dominowork"
SUFFIXES = (PACK_SUFFIX, CLASS_SUFFIX, WORK_SUFFIX)
