//! Seeded questions and their answers.
