"""The rules of ResourceQuota: what an object uses, which quotas cover it, and when one refuses it."""
