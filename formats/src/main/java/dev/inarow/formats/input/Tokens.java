package dev.inarow.formats.input;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.regex.Pattern;

/** When two spellings of a cell mean the same. */
public final class Tokens {
    private static final int MAX_NUMBER = 32;

    private Tokens() {}

    /** Returns a cell's name: without padding, and with a whole number in its plain form, so {@code 1.0} is 1. */
    public static String name(String token) {
        String text = token.strip();
        if (text.length() < 2
                || text.length() > MAX_NUMBER
                || !(Character.isDigit(text.charAt(0)) || "+-−－".indexOf(text.charAt(0)) >= 0)) {
            return text;
        }
        String plain =
                text.replace('−', '-').replace('－', '-').replace('．', '.').replace(',', '.');

        if (!Whole.NUMBER.matcher(plain).matches()) {
            return text;
        }
        BigDecimal number = new BigDecimal(plain).stripTrailingZeros();
        return number.scale() <= 0 ? number.toPlainString() : text;
    }

    /** Returns what all spellings of a cell share. */
    public static String key(String token) {
        return name(token.replace('\u00a0', ' ')).toLowerCase(Locale.ROOT);
    }

    private static final class Whole {
        static final Pattern NUMBER = Pattern.compile("[+-]?\\p{Nd}{1,9}(?:\\.\\p{Nd}*)?(?:[eE][+-]?0{0,2}\\d)?");
    }
}
