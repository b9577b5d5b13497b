"""Kubeconfigs as people have them, and what an API server then sees of kubectl or schedviz.

A case's text may use $server, $port, $proxy, $tls_proxy, $plain_server and $folder, and the content
of a file of the folder in base64, such as $ca_crt. Linux and macOS take 0.0.0.0 for this machine,
but it is no loopback address, so the environment's proxies apply to it.
"""

import codecs
import json
from typing import NamedTuple

LOGIN = "proxy%20user:p%40ss%2Fw%C3%B6rd"
NOT_LOOPBACK = "server: 'https://0.0.0.0:$port', certificate-authority: ca.crt"
CERTIFICATE = "client-certificate: client.crt, client-key: client.key"
REFUSED = None


def config(cluster="server: $server, certificate-authority: ca.crt", user="token: t", name="a"):
    return f"""\
apiVersion: v1
kind: Config
current-context: {name}
preferences: {{}}
contexts:
- name: {name}
  context: {{cluster: {name}, user: {name}}}
clusters:
- name: {name}
  cluster: {{{cluster}}}
users:
- name: {name}
  user: {{{user}}}
"""


def trusting(authority):
    return config(f"server: $server, {authority}")


def proxied(url, server="$server"):
    return config(f"server: '{server}', certificate-authority: ca.crt, proxy-url: '{url}'")


def plugin(command="./bin/login", fields="", version="v1beta1"):
    return f"exec: {{apiVersion: client.authentication.k8s.io/{version}, command: {command}, {fields}}}"


def printing(status, version="v1beta1"):
    head = {"apiVersion": f"client.authentication.k8s.io/{version}", "kind": "ExecCredential"}
    return f"#!/bin/sh\ncat <<END\n{json.dumps(head | {'status': status})}\nEND\n"


class Case(NamedTuple):
    """`seen` is what the server and the proxy see. A refusal's message ends with `message`."""

    files: str | dict  # By name. One alone is "config", which is the KUBECONFIG unless that is set.
    seen: str | None = "Bearer t"
    flags: str = ""
    environment: dict = {}
    message: str = ""
    encode: object = str.encode


A, B = config(), config(user="token: other", name="b")
BOTH = {"KUBECONFIG": "$folder/a:$folder/b"}
LOGIN_SCRIPT = {"bin/login": printing({"token": "from-$$1$$WHO"})}
AS_JSON = {
    "current-context": "a",
    "contexts": [{"name": "a", "context": {"cluster": "a", "user": "a"}}],
    "clusters": [
        {"name": "a", "cluster": {"server": "$server", "certificate-authority": "ca.crt"}}
    ],
    "users": [{"name": "a", "user": {"token": "t"}}],
}
EMPTIED = 'clusters: null\ncontexts: null\ncurrent-context: ""\nkind: Config\nusers: null\n'
MINIKUBE = "extensions: [{name: cluster_info, extension: {last-update: 2026-01-02, n: 1}}]"

FILES = {
    "plain": Case(A),
    "in the home folder": Case({".kube/config": trusting("certificate-authority: ../ca.crt")}, environment={"KUBECONFIG": ""}),
    "byte order mark and CRLF": Case(A, encode=lambda text: text.replace("\n", "\r\n").encode("utf-8-sig")),
    "UTF-16 from PowerShell": Case(A, encode=lambda text: codecs.BOM_UTF16_LE + text.encode("utf-16-le")),
    "JSON with tabs": Case(json.dumps(AS_JSON, indent="\t")),
    "a second document": Case(f"{A}---\n{B}"),
    "two files joined by cat": Case(A + B, "Bearer other"),
    "extensions and unknown fields": Case(trusting(f"certificate-authority: ca.crt, new: 1, {MINIKUBE}")),
    "a name that looks like a date": Case(config(name="2026-01-02")),
    "a name from EKS": Case(config(name="'arn:aws:eks:eu-west-1:1:cluster/prod'")),
    "colons in the file's name": Case({"arn:aws:eks": A}, flags="--kubeconfig $folder/arn:aws:eks"),
    "not YAML": Case("a: b: c", REFUSED, message="config:1: this kubeconfig is not valid YAML"),
    "a folder": Case({}, REFUSED, "--kubeconfig $folder", message="is a directory"),
    "absent, though named": Case({}, REFUSED, "--kubeconfig absent -s $server", message="Name one with --kubeconfig"),
}  # fmt: skip

MERGING = {
    "the first current context": Case({"a": A, "b": B}, environment=BOTH),
    "an empty file first": Case({"a": "", "b": A}, environment=BOTH),
    "an empty file last": Case({"a": A, "b": ""}, environment=BOTH),
    "a file of comments": Case({"a": "# Nothing yet.\n", "b": A}, environment=BOTH),
    "a file that kubectl has emptied": Case({"a": EMPTIED, "b": A}, environment=BOTH),
    "a file with only the current context": Case({"a": "current-context: b", "b": B + "current-context: c"}, "Bearer other", environment=BOTH),
    "absent, repeated and blank names": Case(A, environment={"KUBECONFIG": ":$folder/absent:$folder/config::$folder/config:/dev/null"}),
    "the first entry wins whole": Case({"a": A, "b": config(user=f"token: other, {CERTIFICATE}")}, environment=BOTH),
    "paths are from the entry's own file": Case(
        {"a": A.partition("users:")[0], "sub/b": config(user="tokenFile: token"), "sub/token": "deep\n"},
        "Bearer deep",
        environment={"KUBECONFIG": "$folder/a:$folder/sub/b"},
    ),
    "a broken file that is not needed": Case({"a": A, "b": "]"}, REFUSED, environment=BOTH, message="not valid YAML"),
    "--kubeconfig alone is read": Case({"a": A, "b": B}, "Bearer other", "--kubeconfig $folder/b", BOTH),
}  # fmt: skip

FLAGS = {
    "--context": Case({"a": A, "b": B}, "Bearer other", "--context b", BOTH),
    "--user": Case({"a": A, "b": B}, "Bearer other", "--user b", BOTH),
    "--cluster": Case({"a": config("server: $server/a"), "b": B}, "Bearer t", "--cluster b", BOTH),
    "--cluster and --user, with no context": Case(A + "current-context: ''", "Bearer t", "--cluster a --user a"),
    "an unknown --user": Case(A, REFUSED, "--user c", message='no user named "c"; there is a'),
    "an unknown --cluster": Case(A, REFUSED, "--cluster c -s $server", message='no cluster named "c"; there is a'),
    "flags and no kubeconfig": Case({}, "Bearer f", "-s $server --token f --certificate-authority $folder/ca.crt"),
    "--token": Case(A, "Bearer f", "--token f"),
    "--token, for a user that no file has": Case(A.partition("users:")[0], "Bearer f", "--token f"),
    "--token, and no plugin is run": Case(config(user=plugin("absent")), "Bearer f", "--token f"),
    "--server forgets the TLS name": Case(trusting("certificate-authority: ca.crt, tls-server-name: wrong"), flags="-s $server"),
    "--tls-server-name": Case(A, REFUSED, "--tls-server-name wrong", message="is not valid for 'wrong')"),
    "--insecure-skip-tls-verify": Case(trusting("certificate-authority: stranger.crt"), flags="--insecure-skip-tls-verify"),
    "--insecure-skip-tls-verify=true": Case(trusting(""), flags="--insecure-skip-tls-verify=true"),
    "--insecure-skip-tls-verify=false": Case(trusting(""), REFUSED, "--insecure-skip-tls-verify=false", message="certificate)"),
    "--certificate-authority": Case(trusting("certificate-authority-data: $stranger_crt"), flags="--certificate-authority ../ca.crt"),
    "--certificate-authority ends insecurity": Case(trusting("insecure-skip-tls-verify: true"), REFUSED, "--certificate-authority ../stranger.crt", message="certificate)"),
    "--client-certificate": Case(config(user=""), "certificate client", "--client-certificate ../client.crt --client-key ../client.key"),
    "--as": Case(A, "Bearer t, user Zoë, uid 7, group x, group y", "--as Zoë --as-uid 7 --as-group x --as-group y"),
    "--as-group alone": Case(A, REFUSED, "--as-group x", message="Name one with --as"),
    "--request-timeout": Case(A, flags="--request-timeout 1m30s"),
    "--request-timeout of 0": Case(A, flags="--request-timeout 0"),
    "kubectl proxy gets no token": Case(A, "", "-s $plain_server"),
}  # fmt: skip

SERVERS = {
    "a path, as Rancher has": Case(config("server: $server/k8s/c-1/, certificate-authority: ca.crt"), "Bearer t, under /k8s/c-1"),
    "no scheme": Case(config("server: '127.0.0.1:$plain_port'", user=""), ""),
    "a token over plain HTTP": Case(config("server: 'http://0.0.0.0:$plain_port'"), ""),
    "an authority inline": Case(trusting("certificate-authority-data: $ca_crt")),
    "a bundle with comments": Case(trusting("certificate-authority: bundle.crt")),
    "an intermediate authority alone": Case(trusting("certificate-authority: intermediate.crt")),
    "the server's own certificate": Case(trusting("certificate-authority: server.crt")),
    "the system's authorities": Case(trusting(""), environment={"SSL_CERT_FILE": "$folder/ca.crt"}),
    "a named authority replaces the system's": Case(trusting("certificate-authority: stranger.crt"), REFUSED, environment={"SSL_CERT_FILE": "$folder/ca.crt"}, message="certificate)"),
    "no checks": Case(trusting("insecure-skip-tls-verify: true")),
    "a TLS name": Case(trusting("certificate-authority: ca.crt, tls-server-name: kubernetes")),
    "an absent authority": Case(trusting("certificate-authority: gone.crt"), REFUSED, message="gone.crt: no such file or directory"),
    "an authority that is not PEM": Case(trusting("certificate-authority-data: AAAA"), REFUSED, message="holds no certificate in PEM"),
}  # fmt: skip

USERS = {
    "a token file": Case({"config": config(user="tokenFile: token"), "token": "filed\r\n"}, "Bearer filed"),
    "a token file wins over a token": Case({"config": config(user="token: t, tokenFile: token"), "token": "filed"}, "Bearer filed"),
    "a token, and its file is gone": Case(config(user="token: t, tokenFile: gone")),
    "a password": Case(config(user="username: u, password: p"), "Basic dTpw"),
    "certificate files": Case(config(user=CERTIFICATE), "certificate client"),
    "a certificate inline": Case(config(user="client-certificate-data: $client_crt, client-key-data: $client_key"), "certificate client"),
    "a certificate and its key in one file": Case(config(user="client-certificate: client.pem, client-key: client.pem"), "certificate client"),
    "a certificate and a token, as AKS has": Case(config(user=f"token: t, {CERTIFICATE}"), "Bearer t, certificate client"),
    "a certificate with no key": Case(config(user="client-certificate: client.crt"), REFUSED, message="--client-key"),
    "another's key": Case(config(user="client-certificate: client.crt, client-key: server.key"), REFUSED, message="not that of the client certificate"),
    "impersonation": Case(config(user="token: t, as: u, as-groups: [g], as-user-extra: {a.io/b: [c]}"), "Bearer t, user u, group g, extra-a.io%2fb c"),
    "a plugin beside the kubeconfig": Case({"config": config(user=plugin(fields="args: [x], env: null")), **LOGIN_SCRIPT}, "Bearer from-x"),
    "a plugin on PATH": Case(
        {"config": config(user=plugin("login", "env: [{name: WHO, value: me}]")), **LOGIN_SCRIPT},
        "Bearer from-me",
        environment={"PATH": "$folder/bin:/usr/bin:/bin"},
    ),
    "a plugin of v1": Case({
        "config": config(user=plugin(fields="interactiveMode: Never", version="v1")),
        "bin/login": printing({"token": "t", "expirationTimestamp": "2099-01-01T00:00:00.123456789+01:00"}, "v1"),
    }),
    "a plugin that is told of the cluster": Case({
        "config": config(user=plugin(fields="provideClusterInfo: true")),
        "bin/login": printing({"token": "$$(case $$KUBERNETES_EXEC_INFO in *$server*$ca_crt*) echo t;; esac)"}),
    }),
    "a plugin that gives a certificate": Case({
        "config": config(user=plugin()),
        "bin/login": printing({"clientCertificateData": "$$(awk -v ORS='\\n' 1 $folder/client.crt)", "clientKeyData": "$$(awk -v ORS='\\n' 1 $folder/client.key)"}),
    }, "certificate client"),
    "a certificate, and no plugin is run": Case(config(user=f"{CERTIFICATE}, {plugin('absent')}"), "certificate client"),
    "an OIDC token": Case(config(user="auth-provider: {name: oidc, config: {client-id: c, idp-issuer-url: $server, id-token: e30.eyJleHAiOjk5OTk5OTk5OTl9.x}}"), "Bearer e30.eyJleHAiOjk5OTk5OTk5OTl9.x"),
    "the gcp provider": Case(config(user="auth-provider: {name: gcp}"), REFUSED, message="gke-gcloud-auth-plugin"),
}  # fmt: skip

PROXIES = {
    "proxy-url": Case(proxied("http://$proxy"), "Bearer t, http to 127.0.0.1"),
    "proxy-url with credentials": Case(proxied(f"http://{LOGIN}@$proxy"), "Bearer t, http to 127.0.0.1 signed in"),
    "proxy-url with wrong credentials": Case(proxied("http://u:secret@$proxy"), REFUSED, message="password is missing or wrong (through the proxy)"),
    "proxy-url, whatever NO_PROXY says": Case(proxied("http://$proxy"), "Bearer t, http to 127.0.0.1", environment={"NO_PROXY": "127.0.0.1,*"}),
    "proxy-url over TLS": Case(proxied(f"https://{LOGIN}@$tls_proxy"), "Bearer t, http to 127.0.0.1 signed in"),
    "proxy-url and a TLS name": Case(trusting("certificate-authority: ca.crt, tls-server-name: wrong, proxy-url: 'http://$proxy'"), REFUSED, message="is not valid for 'wrong')"),
    "SOCKS looks the name up": Case(proxied("socks5://$proxy", "https://localhost:$port"), "Bearer t, socks5 to localhost"),
    "SOCKS with credentials": Case(proxied(f"socks5://{LOGIN}@$proxy"), "Bearer t, socks5 to 127.0.0.1 signed in"),
    "SOCKS with wrong credentials": Case(proxied("socks5://u:secret@$proxy"), REFUSED, message="password is missing or wrong (through the proxy)"),
    "a proxy of no known sort": Case(proxied("ftp://u:secret@$proxy"), REFUSED, message="http, https or socks5 proxy"),
    "HTTPS_PROXY is not for loopback": Case(A, environment={"HTTPS_PROXY": "http://$proxy"}),
    **{
        " ".join(f"{name}={value}" for name, value in environment.items()): Case(config(NOT_LOOPBACK), seen, environment=environment)
        for environment, seen in [
            ({"HTTPS_PROXY": f"http://{LOGIN}@$proxy"}, "Bearer t, http to 0.0.0.0 signed in"),
            ({"https_proxy": "$proxy"}, "Bearer t, http to 0.0.0.0"),
            ({"HTTPS_PROXY": "socks5://$proxy", "https_proxy": "$proxy"}, "Bearer t, socks5 to 0.0.0.0"),
            ({"HTTP_PROXY": "$proxy", "ALL_PROXY": "$proxy"}, "Bearer t"),
            ({"HTTPS_PROXY": "$proxy", "NO_PROXY": "*"}, "Bearer t"),
            ({"HTTPS_PROXY": "$proxy", "no_proxy": "a.example, 0.0.0.0/8"}, "Bearer t"),
            ({"HTTPS_PROXY": "$proxy", "NO_PROXY": "0.0.0.0:$port"}, "Bearer t"),
            ({"HTTPS_PROXY": "$proxy", "NO_PROXY": "0.0.0.0:1,10.0.0.0/8,.0"}, "Bearer t, http to 0.0.0.0"),
        ]
    },
}  # fmt: skip

CASES = FILES | MERGING | FLAGS | SERVERS | USERS | PROXIES
