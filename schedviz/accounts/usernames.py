"""What a user name may be."""

from django.core.validators import RegexValidator

# In ASCII, so that nobody can pass for a teammate with a letter that only looks the same.
VALIDATORS = [
    RegexValidator(
        r"\A[A-Za-z0-9]([A-Za-z0-9._-]{0,38}[A-Za-z0-9])?\Z",
        "Use up to 40 letters and digits, with dots, dashes or underscores between them.",
    )
]
