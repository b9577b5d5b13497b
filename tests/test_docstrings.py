"""Every module, and every class that another module uses, says what it is."""

import ast
from pathlib import Path

import schedviz

PACKAGE = Path(schedviz.__file__).parent


def source_modules():
    """Each module's syntax tree, by its dotted name."""
    trees = {}
    for path in sorted(PACKAGE.rglob("*.py")):
        parts = path.relative_to(PACKAGE.parent).with_suffix("").parts
        if "migrations" not in parts:
            trees[".".join(parts).removesuffix(".__init__")] = ast.parse(path.read_text())
    return trees


def names_used_by(tree):
    """The dotted names that a module imports, or reads from a module that it imports."""
    imported = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom):
            assert node.level == 0, "This check follows only absolute imports."
            imported |= {
                each.asname or each.name: f"{node.module}.{each.name}" for each in node.names
            }
        elif isinstance(node, ast.Import):
            imported |= {each.asname or each.name: each.name for each in node.names}
    used = set(imported.values())
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute):
            holder = ast.unparse(node.value)
            if holder in imported:
                used.add(f"{imported[holder]}.{node.attr}")
    return used


def undocumented(trees):
    used = set().union(*map(names_used_by, trees.values()))
    missing = []
    for module, tree in trees.items():
        if not ast.get_docstring(tree):
            missing.append(module)
        for node in tree.body:
            if isinstance(node, ast.ClassDef) and not ast.get_docstring(node):
                name = f"{module}.{node.name}"
                if name in used:
                    missing.append(name)
    return missing


def test_every_module_and_shared_class_has_a_docstring():
    trees = source_modules()
    assert "schedviz.plugins" in trees
    assert undocumented(trees) == []


def test_the_check_finds_a_class_however_it_is_imported():
    sources = {
        "shop.parts": """
class ByName: pass
class ByModule: pass
class ByAlias: pass
class ByPath: pass
class Unshared: pass
class Described:
    "It says what it is."
    class Meta: pass
""",
        "shop.user": """
"It uses the parts."
import shop.parts
from shop import parts, parts as aliased
from shop.parts import ByName, Described
print(parts.ByModule, aliased.ByAlias, shop.parts.ByPath, Described.Meta)
""",
    }
    assert undocumented({name: ast.parse(text) for name, text in sources.items()}) == [
        "shop.parts",
        "shop.parts.ByName",
        "shop.parts.ByModule",
        "shop.parts.ByAlias",
        "shop.parts.ByPath",
    ]
