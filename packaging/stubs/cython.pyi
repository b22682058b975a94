"""The names of Cython's pure-Python mode that the kernel uses, as mypy should see them."""

import builtins
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any, Generic, TypeAlias, TypeVar, overload

_T = TypeVar("_T")
_F = TypeVar("_F", bound=Callable[..., Any])

int: TypeAlias = builtins.int
longlong: TypeAlias = builtins.int
size_t: TypeAlias = builtins.int
float: TypeAlias = builtins.float
double: TypeAlias = builtins.float
bint: TypeAlias = builtins.bool
void: TypeAlias = None

class _Pointer(Generic[_T]):
    @overload
    def __getitem__(self, index: builtins.int, /) -> _T: ...
    @overload
    def __getitem__(self, index: slice, /) -> _Pointer[_T]: ...
    @overload
    def __setitem__(self, index: builtins.int, value: _T, /) -> None: ...
    @overload
    def __setitem__(self, index: slice, value: _Pointer[_T], /) -> None: ...
    def __add__(self, offset: builtins.int, /) -> _Pointer[_T]: ...

p_int: TypeAlias = _Pointer[builtins.int]
p_float: TypeAlias = _Pointer[builtins.float]
p_double: TypeAlias = _Pointer[builtins.float]

class _NoGil(AbstractContextManager[None]):
    def __call__(self, function: _F) -> _F: ...
    def __exit__(self, *details: object) -> None: ...

compiled: builtins.bool
nogil: _NoGil

def inline(function: _F) -> _F: ...
def cfunc(function: _F) -> _F: ...
def cast(kind: type[_T], value: Any) -> _T: ...
def declare(kind: Any) -> Any: ...
