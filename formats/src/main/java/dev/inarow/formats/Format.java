package dev.inarow.formats;

/** The kinds of input. Later releases may add constants. */
public enum Format {
    /** Typed or printed boards and array literals, separated by blank lines. */
    BOARD,
    /** CSV, TSV or ARFF, with one board a row. */
    TABLE,
    /** Move lists, one game a line. */
    MOVES,
    /** JSON or JSON lines, Kaggle ConnectX episodes included. */
    JSON,
    /** A Gomocup record. */
    PSQ,
    /** Smart Game Format records. */
    SGF
}
