package dev.inarow.bench.fit;

import dev.inarow.engine.weights.Features;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/** Gradient descent with Adam's step sizes, over the terms of {@link Families}. */
final class Descent {
    private static final int BATCH = 1024;
    private static final int HELD_OUT_ONE_IN = 20;

    private final Families families;
    private final float[] weights = new float[Fit.FILES.size() * Features.SIZE];
    private final float[] gradient = new float[weights.length];
    private final float[] terms;
    private final float[] slopes;
    private final float[] means;
    private final float[] squares;

    Descent(Families families) {
        this.families = families;
        terms = new float[families.count()];
        slopes = new float[terms.length];
        means = new float[terms.length];
        squares = new float[terms.length];
    }

    /**
     * Returns the weights, and prints the loss on examples that were held out.
     *
     * @param pull how hard each term is pulled towards 0, in examples
     */
    float[] fit(List<Example> examples, int passes, double rate, double pull) {
        List<Example> taught = new ArrayList<>();
        List<Example> heldOut = new ArrayList<>();
        for (int i = 0; i < examples.size(); i++) {
            // Whole runs are held out, since the positions of one game are alike.
            (i / 500 % HELD_OUT_ONE_IN == 1 ? heldOut : taught).add(examples.get(i));
        }
        Random random = new Random(1);
        int batches = taught.size() / BATCH;
        for (int step = 0; step < passes * batches; step++) {
            int start = step % batches * BATCH;
            if (start == 0) {
                Collections.shuffle(taught, random);
            }
            meanLoss(taught.subList(start, start + BATCH));
            double warmth = Math.min(1, (step + 1) / 50.0);
            step(
                    (float) (rate * warmth * (1 - (double) step / (passes * batches))),
                    (float) (pull / batches),
                    step + 1);
        }
        System.out.printf(
                Locale.ROOT,
                "%,d examples: loss %.5f, and %.5f on those held out%n",
                examples.size(),
                meanLoss(taught),
                meanLoss(heldOut));
        return weights;
    }

    private double meanLoss(List<Example> examples) {
        Arrays.fill(gradient, 0);
        double loss = 0;
        for (Example example : examples) {
            loss += example.loss(weights, gradient);
        }
        return loss / examples.size();
    }

    private void step(float rate, float pull, int number) {
        Arrays.fill(slopes, 0);
        for (int i = 0; i < weights.length; i++) {
            for (int n = 0; gradient[i] != 0 && n < families.terms(i).length; n++) {
                slopes[families.terms(i)[n]] += gradient[i];
            }
        }
        float unbias = (float) (1 / (1 - Math.pow(0.999, number)));
        for (int i = 0; i < terms.length; i++) {
            float slope = slopes[i] + pull * terms[i];
            means[i] += 0.1f * (slope - means[i]);
            squares[i] += 0.001f * (slope * slope - squares[i]);
            terms[i] -= rate * means[i] / ((float) Math.sqrt(squares[i] * unbias) + 0.1f);
        }
        for (int i = 0; i < weights.length; i++) {
            float sum = 0;
            for (int term : families.terms(i)) {
                sum += terms[term];
            }
            weights[i] = sum;
        }
    }
}
