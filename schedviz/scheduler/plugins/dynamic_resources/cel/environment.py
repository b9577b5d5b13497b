"""Compiles selectors with what each release offers. This is the one module that knows the CEL library."""

import json
from collections import defaultdict
from functools import cache, lru_cache
from typing import Any, NamedTuple

from schedviz import allowance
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
from schedviz.scheduler.plugins.dynamic_resources.cel.cost import (
    TOO_MUCH_WORK,
    may_swamp_the_type_checker,
    why_too_costly,
)
from schedviz.scheduler.plugins.dynamic_resources.cel.extents import DeviceSize
from schedviz.scheduler.plugins.dynamic_resources.cel.functions import Function
from schedviz.scheduler.plugins.dynamic_resources.cel.rewriting import rewritten
from schedviz.scheduler.plugins.dynamic_resources.cel.syntax import tree_of

_FUNCTIONS = [
    function
    for library in (addresses, amounts, formats, lists, strings, urls)
    for function in library.FUNCTIONS
]
_NAMES = frozenset(function.name.lstrip(".") for function in _FUNCTIONS)
_RULES = (
    Rule.CEL_TWO_VARIABLE_COMPREHENSIONS,
    Rule.CEL_OPTIONAL_LISTS,
    Rule.CEL_CIDRS_CONTAIN_ANY_SUBNET,
    Rule.CEL_SEMVER_NORMALIZES,
    Rule.CEL_LIST_EXTENSIONS,
)

MAX_BYTES = 10_240


class TooCostly(NamedTuple):
    """What stands for the program of a selector that is refused for its cost."""

    why: str


@lru_cache(maxsize=1024)
def compile_selector(expression: str, release: Release, device: DeviceSize) -> Any:
    """The program, or TooCostly, or the text of the first error."""
    if len(expression.encode(errors="replace")) > MAX_BYTES:
        return f"Too long: may not be more than {MAX_BYTES} bytes"
    rules = frozenset(filter(release.has, _RULES))
    program = _compiled(expression, rules, device)
    if not isinstance(program, str):
        return program
    for rule in _RULES:
        if rule not in rules and not isinstance(_compiled(expression, rules | {rule}, device), str):
            return f"{program}. It {what_it_needs(rule, release)}"
    return program


def _compiled(expression: str, rules: frozenset[Rule], device: DeviceSize) -> Any:
    allowance.check()
    environment = _environment(rules)
    expression = rewritten(expression, rules)
    try:
        tree = tree_of(environment.compile(expression, disable_check=True).serialize())
        if may_swamp_the_type_checker(tree):
            return TooCostly(TOO_MUCH_WORK)
        program = environment.compile(expression)
    except RuntimeError as error:
        problem = str(error).splitlines()[0].rpartition("<input>:")[2]
        return problem.removesuffix(" [INVALID_ARGUMENT]")
    refusal = why_too_costly(tree, device, _NAMES)
    return TooCostly(refusal) if refusal else program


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
