import pytest

from domino_desktop.engine.regulars import REGULARS
from domino_desktop.ui.art.portraits import Face, portrait


def looks(picture):
    images = [portrait(picture, 48, face).toImage() for face in Face]
    return {bytes(image.constBits()) for image in images}


@pytest.mark.parametrize("regular", REGULARS)
def test_each_regular_has_every_face(qapp, regular):
    assert len(looks(regular)) == len(Face)


def test_a_persons_picture_never_changes(qapp):
    assert len(looks("rocket")) == 1
