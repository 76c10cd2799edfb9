//! Any one solution, quickly.
