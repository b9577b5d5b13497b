"""The controllers of Deployments, StatefulSets and the other kinds that make pods."""
