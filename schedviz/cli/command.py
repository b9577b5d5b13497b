"""A command as kubectl's users expect one, in its flags and in its help."""

import inspect
import re

import click

from schedviz.cli.cluster_options import ClusterOption
from schedviz.cli.program import in_own_name, program_name

_EXAMPLE = re.compile(r"^  schedviz ", re.MULTILINE)


class Command(click.Command):
    """Takes --flag=true, lists kubectl's flags apart, and goes by the name that it was started by."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        meant: dict[str, list[str]] = {}
        for each in self.params:
            if isinstance(each, click.Option) and each.is_flag:
                meant[f"{each.opts[-1]}=true"] = each.opts[-1:]
                meant[f"{each.opts[-1]}=false"] = each.secondary_opts[:1]
        return super().parse_args(ctx, [word for each in args for word in meant.get(each, [each])])

    def format_help_text(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        text = _EXAMPLE.sub(f"  {program_name()} ", inspect.cleandoc(self.help or ""))
        formatter.write_paragraph()
        with formatter.indentation():
            formatter.write_text(in_own_name(text))

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        sections: dict[str, list[tuple[str, str]]] = {}
        for each in self.get_params(ctx):
            is_kubectls = isinstance(each, ClusterOption)
            title = "Reaching a cluster, as in kubectl" if is_kubectls else "Options"
            if isinstance(each, click.Option) and (record := each.get_help_record(ctx)):
                sections.setdefault(title, []).append(record)
        for title, records in sorted(sections.items()):
            with formatter.section(title):
                formatter.write_dl(records)
