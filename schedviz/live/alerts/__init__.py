"""Webhooks for stuck workloads and new risks. `docs/alerts.md` describes them."""
