"""Reads the claims out of answers' text, and holds each to the trace or to the cluster's objects.

Nothing here shares code with the answers: it adds up pods and scores again, one node at a time.
"""
