"""Running a student's program on a task's cases."""
