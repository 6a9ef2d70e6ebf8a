package dev.inarow.bench.fit;

import dev.inarow.engine.weights.Features;
import dev.inarow.solver.pattern.Crossings;
import dev.inarow.solver.pattern.Shape;
import dev.inarow.solver.pattern.Threat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Most features are too rare to be fitted alone. So a weight is the sum of terms, one for each family that its feature
 * belongs to, such as "cells whose best shape is an open three". A rare feature then gets what its relatives earned.
 */
final class Families {
    /** The shapes of each crossing, weakest first. */
    private static final int[][] SHAPES = shapesOfCrossings();

    private final Map<String, Integer> numbers = new HashMap<>();

    /** For each weight of all the files, the numbers of its terms. */
    private final int[][] terms = new int[Fit.FILES.size() * Features.SIZE][];

    Families() {
        for (int weight = 0; weight < terms.length; weight++) {
            int stance = weight % Features.SIZE / Features.BLOCK;
            List<Integer> own = new ArrayList<>();
            for (String family : of(weight % Features.BLOCK)) {
                // Each family is fitted over all the data, for the stance, and for the stance under one rule.
                for (String scope : List.of("", "/" + stance, "/" + stance + "/" + weight / Features.SIZE)) {
                    own.add(numbers.computeIfAbsent(family + scope, name -> numbers.size()));
                }
            }
            terms[weight] = own.stream().mapToInt(Integer::intValue).toArray();
        }
    }

    int count() {
        return numbers.size();
    }

    int[] terms(int weight) {
        return terms[weight];
    }

    /** Cells and lines with no stone near add nothing to a value, or it would grow with the size of the board. */
    static boolean isBlank(int feature) {
        int at = feature % Features.BLOCK;
        if (at < Features.OWN_LINE) {
            return SHAPES[at % Features.CROSSINGS][3] <= Shape.ONE.ordinal();
        }
        return at < Features.HOLDING_PAIR && ((at - Features.OWN_LINE) & 15) <= Shape.ONE.ordinal();
    }

    private static List<String> of(int at) {
        String self = "feature " + at;
        if (isBlank(at)) {
            return List.of();
        } else if (at < Features.HOLDING_PAIR) {
            return ofCellOrLine(self, "value", at);
        } else if (at < Features.MOVE) {
            int pair = at - Features.HOLDING_PAIR;
            return List.of(
                    self,
                    "tempo",
                    "own holding " + pair / Features.HOLDINGS,
                    "their holding " + pair % Features.HOLDINGS);
        } else if (at < Features.THREAT_PAIR) {
            return ofCellOrLine(self, "move", at - Features.MOVE);
        } else if (at < Features.ANSWER) {
            return List.of(self);
        }
        int place = at - Features.ANSWER;
        return List.of(self, "offset " + place / (Threat.COUNT * Features.OFFSETS) + " " + place % Features.OFFSETS);
    }

    private static List<String> ofCellOrLine(String self, String use, int at) {
        if (at >= Features.OWN_LINE) {
            int grade = at - Features.OWN_LINE;
            return List.of(self, use + " line " + grade / Features.GRADES + " " + (grade & 15));
        }
        int[] shapes = SHAPES[at % Features.CROSSINGS];
        String best = use + " cell " + at / Features.CROSSINGS + " " + shapes[3];
        return List.of(self, best, best + " " + shapes[2], best + " " + shapes[2] + " " + shapes[1]);
    }

    private static int[][] shapesOfCrossings() {
        int[][] all = new int[Features.CROSSINGS][];
        for (int code = 0; code < 1 << 16; code++) {
            int[] shapes = {code & 15, (code >>> 4) & 15, (code >>> 8) & 15, code >>> 12};
            Arrays.sort(shapes);
            if (shapes[3] < Shape.values().length) {
                all[Crossings.number(code)] = shapes;
            }
        }
        return all;
    }
}
