apiVersion: v2
name: schedviz
description: Explains Kubernetes scheduling, and keeps a cluster's history. A watcher, a server or both.
type: application
version: 0.1.0
appVersion: 0.1.0
