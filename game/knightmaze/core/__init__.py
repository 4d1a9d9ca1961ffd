"""The contracts that every kind of puzzle meets, and the basics that they are built from."""
