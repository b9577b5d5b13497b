"""The gate for CI: does this change make the cluster worse?"""
