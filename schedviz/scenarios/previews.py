"""Takes the scheduler configuration out of files that were given only to preview it."""

from schedviz.inputs.bundle import Bundle, InputNotice
from schedviz.kube.errors import InputError
from schedviz.scenarios.intake import Upload
from schedviz.words import listed, printable

_ABOUT_CONFIGURATIONS = ("OlderVersion", "SeveralConfigurations", "UnreadFile")


def configuration_alone(upload: Upload) -> Upload:
    """Without the other objects, such as a second scheduler's Deployment. Raises InputError."""
    given = upload.bundle
    configuration = given.configuration
    if not configuration:
        raise InputError(
            "There is no KubeSchedulerConfiguration in this, nor a ConfigMap that holds one. "
            "To deploy other objects, use Try manifests on the cluster's page."
        )
    remarks = [each for each in given.remarks if each.code in _ABOUT_CONFIGURATIONS]
    others = [each.object.title for each in given.entries if each is not configuration]
    if others:
        text = (
            f"Only the scheduler configuration is previewed, so {listed(others)} "
            f"{'are' if others[1:] else 'is'} not applied. To apply the rest too, add the files "
            "to this scenario."
        )
        remarks.append(InputNotice("NotApplied", printable(text)))
    alone = Bundle((configuration,), remarks=tuple(remarks))
    return Upload(alone, upload.digests, upload.kubernetes, upload.feature_gates)
