package dev.inarow.solver.pattern;

import java.util.Arrays;

/**
 * Reads the four shapes that cross on a cell. They come as one code, a {@link Shape}'s ordinal in each four bits.
 *
 * <pre>
 *   bits       15-12     11-8     7-4     3-0
 *   direction  falling   rising   row     column
 * </pre>
 *
 * <p>A code's <em>reading</em> is all that follows from it:
 *
 * <pre>
 *   bits   15-6     5   4            3-0
 *          number   1   looks foul   threat
 * </pre>
 */
public final class Crossings {
    public static final int DIRECTIONS = 4;

    /** The ways to choose four shapes, with repeats. */
    public static final int COUNT = choices(Shape.values().length, DIRECTIONS);

    static final int THREAT_MASK = 15;

    /** Every foul has an overline, two fours or two open threes. Whether the threes are real depends on other cells. */
    static final int LOOKS_FOUL = 16;

    static final int NUMBER_SHIFT = 6;
    private static final int KNOWN = 32;

    /** Filled on demand, since play meets few of the codes. Threads that race write the same value. */
    private static final char[] READINGS = new char[1 << 16];

    private Crossings() {}

    public static Shape shape(int code, int direction) {
        return Shape.of((code >>> (4 * direction)) & 15);
    }

    /** Numbers a code from 0 up to {@link #COUNT}, without regard to which shape lies in which direction. */
    public static int number(int code) {
        return reading(code) >>> NUMBER_SHIFT;
    }

    static int reading(int code) {
        int known = READINGS[code];
        return known != 0 ? known : read(code);
    }

    private static int read(int code) {
        int fours = count(code, Shape.FOUR) + count(code, Shape.OPEN_FOUR) + 2 * count(code, Shape.DOUBLE_FOUR);
        int threes = count(code, Shape.OPEN_THREE);
        int builds = count(code, Shape.THREE) + count(code, Shape.OPEN_TWO);
        Threat threat;
        if (count(code, Shape.FIVE) > 0) {
            threat = Threat.FIVE;
        } else if (fours > 1 || count(code, Shape.OPEN_FOUR) > 0) {
            threat = Threat.DOUBLE_FOUR;
        } else if (fours > 0) {
            threat = threes > 0 ? Threat.FOUR_THREE : builds > 0 ? Threat.FOUR_BUILD : Threat.FOUR;
        } else if (threes > 0) {
            threat = threes > 1 ? Threat.DOUBLE_THREE : Threat.THREE;
        } else {
            threat = builds > 1 ? Threat.DOUBLE_BUILD : builds > 0 ? Threat.BUILD : Threat.NONE;
        }
        boolean looksFoul = threat != Threat.FIVE && (fours > 1 || threes > 1 || count(code, Shape.OVERLINE) > 0);
        int reading = (rank(code) << NUMBER_SHIFT) | KNOWN | (looksFoul ? LOOKS_FOUL : 0) | threat.ordinal();
        READINGS[code] = (char) reading;
        return reading;
    }

    /** Counts the choices of four shapes that come before this one, when each is sorted and the strongest leads. */
    private static int rank(int code) {
        int[] shapes = {code & 15, (code >>> 4) & 15, (code >>> 8) & 15, code >>> 12};
        Arrays.sort(shapes);
        int rank = 0;
        for (int i = 0; i < shapes.length; i++) {
            rank += choices(shapes[i], i + 1);
        }
        return rank;
    }

    /** Counts the ways to choose some things from these kinds, with repeats. */
    private static int choices(int kinds, int chosen) {
        return chosen == 0 ? 1 : choices(kinds, chosen - 1) * (kinds + chosen - 1) / chosen;
    }

    private static int count(int code, Shape shape) {
        int count = 0;
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            count += shape(code, direction) == shape ? 1 : 0;
        }
        return count;
    }
}
