package dev.inarow.formats.input;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** When two spellings of a cell mean the same. */
public final class Tokens {
    private Tokens() {}

    /** Returns a cell's name: without padding, and with a whole number in its plain form, so {@code 1.0} is 1. */
    public static String name(String token) {
        String text = token.strip();
        if (text.length() < 2
                || !(Character.isDigit(text.charAt(0)) || text.charAt(0) == '-' || text.charAt(0) == '+')) {
            return text;
        }
        Matcher number = Whole.NUMBER.matcher(text.replace('−', '-'));
        if (!number.matches()) {
            return text;
        }
        return (number.group(1).equals("-") && !number.group(2).equals("0") ? "-" : "") + number.group(2);
    }

    /** Returns what all spellings of a cell share. */
    public static String key(String token) {
        return name(token.replace('−', '-').replace('\u00a0', ' ')).toLowerCase(Locale.ROOT);
    }

    private static final class Whole {
        static final Pattern NUMBER = Pattern.compile("([+-]?)0{0,3}(\\d{1,9})(?:[.,]0*)?(?:[eE][+-]?0+)?");
    }
}
