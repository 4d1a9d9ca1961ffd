"""Making and grading seeded boards."""
