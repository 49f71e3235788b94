package dev.badak.test262.report;

import java.util.Locale;

/** A result as it compares with what was expected. */
public enum Verdict {
  PASS,
  KNOWN_FAILURE,
  /** A failure of a test that is out of scope, which needs no listing. */
  OUT_OF_SCOPE,
  NEW_FAILURE,
  UNEXPECTED_PASS;

  public boolean failsTheRun() {
    return this == NEW_FAILURE || this == UNEXPECTED_PASS;
  }

  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
