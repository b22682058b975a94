"""The uncompiled kernel: the same calls that the extension offers."""

from domino_desktop.ai.kernel.search_calls import *  # noqa: F403
from domino_desktop.ai.kernel.state_calls import *  # noqa: F403
