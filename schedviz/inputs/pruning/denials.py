"""Prunes the message with which the API server refused to create something.

A webhook or a validation error can repeat any part of a pod, its environment included. So this keeps
only what it recognises: who refused, under which policy, and words from a fixed list.
"""

import re

from schedviz.kube.credentials import OMITTED

_NAME = r"[\w.:/-]{1,253}"
# What controllers and the API server put before the cause.
_LEAD = re.compile(
    r"(?:\(combined from similar events\): "
    r"|Error creating(?: job)?: "
    rf"|[Cc]reate (?:Claim {_NAME} for )?Pod {_NAME} in StatefulSet {_NAME} failed error: "
    rf"|[Ff]ailed to create (?:new replica set \"{_NAME}\"|PVC {_NAME}): "
    rf"|(?:ephemeral volume|PodResourceClaim) {_NAME}: create \w+ {_NAME}: "
    rf"|[\w.]+ (?:\"(?:{_NAME})?\" )?is forbidden: "
    r"|Internal error occurred: )*"
)
# Kubernetes' own admission plugins, which speak only of names, amounts and security settings.
_BUILT_IN = re.compile(
    r"\[?(?:exceeded quota: |failed quota: |status unknown for quota: |insufficient quota to "
    r"|(?:maximum|minimum) \S+ usage per |\S+ max limit to request ratio per "
    r"|violates PodSecurity |PodSecurityPolicy: "
    r"|unable to validate against any (?:security context constraint|pod security policy)"
    r"|error looking up service account |no PriorityClass with name |pod rejected: "
    r"|unable to create new content in namespace |pod (?:node label selector|tolerations) )"
)
_FORBIDDEN = re.compile(rf"\b(?:pods|persistentvolumeclaims) \"{_NAME}\" is forbidden: ")
_REFUSER = re.compile(
    rf"admission webhook \"{_NAME}\" denied the request(?::| without explanation)?"
    rf"|failed calling webhook \"{_NAME}\":?"
    rf"|ValidatingAdmissionPolicy '{_NAME}'(?: with binding '{_NAME}')? denied request:?"
)
_INVALID = re.compile(rf"[\w.]+ \"(?:{_NAME})?\" is invalid: ")
_PATH = r"(?:spec|metadata)(?:\.\w+|\[[\w./-]*\])+"
_FIELD_ERROR = re.compile(
    rf"({_PATH}): (Invalid value|Required value|Unsupported value|Duplicate value|Not found"
    r"|Forbidden|Too long|Too many)"
)
_HARMLESS_PATH = re.compile(r"\.resources\.|\.volumeMounts\[\d+\]\.name$|^metadata\.(name|labels)")

_POLICY = r"[a-z0-9][a-z0-9.-]{0,100}"
_KYVERNO_POLICY = re.compile(rf"^({_POLICY}):\n({_POLICY}):", re.MULTILINE)
_POLICIES = re.compile(rf" ?\(policy {_POLICY}(?:, {_POLICY})*\)")
_GATEKEEPER_POLICY = re.compile(rf"(?:\[denied by |(?:\A ?|\n)\[)({_POLICY})\]")
_TOKEN = re.compile(r"""\"[^"]*\"?|'[^' ]*'|<[^<> ]*>|[{\[][^}\]]*[}\]]*|\S+""")
_FIELD = re.compile(r"/?(?:spec|metadata)(?:[./][a-zA-Z]+|/\d+|\[[\d*]+\])+/?")
_ONE_NAME = rf"""["'<`]?{_NAME}["'>`]?"""
_NAMES = re.compile(rf"[\[{{]?{_ONE_NAME}(?:, ?{_ONE_NAME})*[\]}}]?")
# Names, labels and images are kept everywhere else too.
_BEFORE_A_NAME = frozenset(
    """container image label labels namespace namespaces policy registry repo rule service
    serviceaccount tag""".split()  # noqa: SIM905
)
_BEFORE_A_SECRET = re.compile(
    r"\b(?:env|environment|variables?|args?|arguments?|commands?|passwords?|tokens?|secrets?)\b",
    re.IGNORECASE,
)
_WORDS = frozenset(
    """
    a access account added address admission against all allowed allowlist allowprivilegeescalation
    an and annotation annotations any api approved are arg args argument arguments as at attestation
    authority available be because been before below blocked but by call can cannot capabilities
    capability certificate check cluster come command commands configured connect connection
    constraint constraints contain container containers contains context could cpu create creating deadline
    defined denied deployment dial digest disallowed do does drop due each empty endpoints env
    environment eof error escalation every exceed exceeded exceeds expired expression failed failure
    false field filesystem following for forbidden found from gpu has have higher host hostnetwork
    hostpath i/o image images in include internal invalid is it its label labels latest least limit
    limits liveness lower match maximum may memory minimum missing mode more must mutable name
    namespace namespaces needs network no node non-root none not of on one only or owner password
    passwords path permitted pod pods policies policy port ports post privilege privileged probe
    probes prohibited provide quota read-only readiness refused registries registry rejected repo
    repos repository request requests require required requires resource resources restricted root
    rule run runasnonroot running secret secrets security securitycontext server service set should
    sidecar signature signatures signed specified specify tag tags tcp team than that the this
    timeout tls to token tokens too true trusted unable unauthorized unknown unsigned untrusted use
    used user uses using valid validation value values variable variables verification verify
    violates violation violations volume volumes vulnerabilities was webhook when which with without
    x509 you your
    """.split()  # noqa: SIM905
)


def pruned_denial(message: str) -> str:
    """Pruning the result again changes nothing."""
    lead = _LEAD.match(message)
    assert lead  # It can be empty.
    cause = message[lead.end() :]
    if _BUILT_IN.match(cause):
        return message
    if invalid := _INVALID.match(cause):
        return lead[0] + invalid[0] + _field_errors(cause[invalid.end() :])
    if refuser := _REFUSER.search(cause):
        reasons = cause[refuser.end() :]
        return f"{lead[0]}{refuser[0]} {_explanation(reasons)}"
    forbidden = _FORBIDDEN.search(cause)  # After the words of a controller that we do not know.
    if forbidden and _BUILT_IN.match(cause, forbidden.end()):
        return f"{lead[0]}{_known_words(cause[: forbidden.start()])} {cause[forbidden.start() :]}"
    return lead[0] + _known_words(cause)


def _field_errors(text: str) -> str:
    """Each field and what is wrong with it. Its value stays only where the pod's own would."""
    found = list(_FIELD_ERROR.finditer(text))
    ends = [*(each.start() for each in found[1:]), len(text)]
    errors = [
        text[each.start() : end].rstrip(",] ") if _HARMLESS_PATH.search(each[1]) else each[0]
        for each, end in zip(found, ends, strict=False)
    ]
    return ", ".join(errors) or OMITTED


def _explanation(text: str) -> str:
    """The policies that Gatekeeper or Kyverno names, and then the rest in known words."""
    if named := _POLICIES.match(text):
        return f"{named[0].strip()} {_known_words(text[named.end() :])}"
    policies = _GATEKEEPER_POLICY.findall(text)
    if "blocked due to the following policies" in text or "for resource violation" in text:
        found = list(_KYVERNO_POLICY.finditer(text))
        policies = [each[1] for each in found]
        text = text[found[0].end() :].strip(" '\n").replace("''", "'") if found else text
    words = _known_words(_GATEKEEPER_POLICY.sub(" ", text))
    names = ", ".join(list(dict.fromkeys(policies))[:5])
    return f"(policy {names}) {words}" if names else words


def _known_words(text: str) -> str:
    """The text with all else left out, as far as the first word that a secret may follow."""
    kept: list[str] = []
    previous = ""
    for token in _TOKEN.findall(text):
        bare = token.rstrip(".,:;")
        word = bare.lower()
        is_name = previous in _BEFORE_A_NAME and _NAMES.fullmatch(bare)
        if word in _WORDS or is_name or _FIELD.fullmatch(bare):
            kept.append(token)
        elif (bare or token == OMITTED) and kept[-1:] != [OMITTED]:
            kept.append(OMITTED)
        if _BEFORE_A_SECRET.search(token) and not is_name:
            return " ".join(kept if kept[-1] == OMITTED else [*kept, OMITTED])
        previous = word
    return " ".join(kept)
