"""Compiles selectors with what each release offers. This is the one module that knows the CEL library."""

import json
from collections import defaultdict
from functools import cache, lru_cache
from typing import Any

from schedviz.kube.apiserver.gated_fields import what_it_needs
from schedviz.kube.releases.release import Release
from schedviz.kube.releases.rules import Rule
from schedviz.scheduler.plugins.dynamic_resources.cel import (
    addresses,
    amounts,
    formats,
    lists,
    strings,
    urls,
)
from schedviz.scheduler.plugins.dynamic_resources.cel.functions import Function
from schedviz.scheduler.plugins.dynamic_resources.cel.rewriting import rewritten

_FUNCTIONS = [
    function
    for library in (addresses, amounts, formats, lists, strings, urls)
    for function in library.FUNCTIONS
]
_RULES = (
    Rule.CEL_TWO_VARIABLE_COMPREHENSIONS,
    Rule.CEL_OPTIONAL_LISTS,
    Rule.CEL_CIDRS_CONTAIN_ANY_SUBNET,
    Rule.CEL_SEMVER_NORMALIZES,
    Rule.CEL_LIST_EXTENSIONS,
)


class SelectorError(Exception):
    """A CEL expression cannot be compiled."""


@lru_cache(maxsize=1024)
def compile_selector(expression: str, release: Release) -> Any:
    """Raises SelectorError, which says so if a later release would take the expression."""
    rules = frozenset(filter(release.has, _RULES))
    program = _compiled(expression, rules)
    if not isinstance(program, str):
        return program
    for rule in _RULES:
        if rule not in rules and not isinstance(_compiled(expression, rules | {rule}), str):
            raise SelectorError(f"{program}. It {what_it_needs(rule, release)}")
    raise SelectorError(program)


def _compiled(expression: str, rules: frozenset[Rule]) -> Any:
    """The program, or the text of the first error."""
    try:
        return _environment(rules).compile(rewritten(expression, rules))
    except RuntimeError as error:
        problem = str(error).splitlines()[0].rpartition("<input>:")[2]
        return problem.removesuffix(" [INVALID_ARGUMENT]")


@cache
def _environment(rules: frozenset[Rule]) -> Any:
    from cel_expr_python import cel

    def overload(function: Function) -> Any:
        *parameters, result = (getattr(cel.Type, each) for each in function.signature.split())
        is_method = function.name.startswith(".")
        name = f"{function.name} {function.signature}"
        return cel.Overload(name, result, parameters, is_method, function.call)

    overloads = defaultdict(list)
    for function in _FUNCTIONS:
        if function.rule in (None, *rules) and function.until not in rules:
            overloads[function.name.lstrip(".")].append(overload(function))
    return cel.NewEnv(
        config=cel.NewEnvConfigFromYaml(json.dumps({"extensions": _extensions(rules)})),
        variables={"device": cel.Type.Map(cel.Type.STRING, cel.Type.DYN)},
        functions=[cel.FunctionDecl(name, each) for name, each in overloads.items()],
    )


def _extensions(rules: frozenset[Rule]) -> list[dict[str, Any]]:
    extensions: list[dict[str, Any]] = [
        {"name": "bindings"},
        {"name": "sets"},
        {"name": "strings", "version": 2},
        {"name": "optional", "version": 2 if Rule.CEL_OPTIONAL_LISTS in rules else 1},
    ]
    if Rule.CEL_TWO_VARIABLE_COMPREHENSIONS in rules:
        extensions.append({"name": "two-var-comprehensions"})
    if Rule.CEL_LIST_EXTENSIONS in rules:
        extensions.append({"name": "lists"})
    return extensions
