//! Judging the answers of learners’ programs.
