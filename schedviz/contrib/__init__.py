"""Plugins beyond kube-scheduler's own, written against `schedviz.plugins` like any user's."""
