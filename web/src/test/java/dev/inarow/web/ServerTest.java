package dev.inarow.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ServerTest {
    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static Server server;

    @BeforeAll
    static void start() {
        server = Server.start(0);
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    private static HttpRequest.Builder request(Server to, String route, String body) {
        return HttpRequest.newBuilder(URI.create(to.url() + route)).POST(HttpRequest.BodyPublishers.ofString(body));
    }

    private static HttpResponse<String> post(String route, String body, String... headers)
            throws IOException, InterruptedException {
        HttpRequest.Builder request = request(server, route, body);
        return CLIENT.send(
                (headers.length > 0 ? request.headers(headers) : request).build(),
                HttpResponse.BodyHandlers.ofString());
    }

    private static Socket raw(String route, String host, String body) throws IOException {
        Socket socket = new Socket(
                InetAddress.getLoopbackAddress(), URI.create(server.url()).getPort());
        socket.getOutputStream()
                .write(("POST /" + route + " HTTP/1.1\r\nHost: " + host + "\r\nContent-Length: " + body.length()
                                + "\r\n\r\n" + body)
                        .getBytes(UTF_8));
        return socket;
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '!',
            value = {
                "api/judge!🔴🔴🔴/🟡🟡./...!200!\"winner\":\"🔴\"",
                "api/judge?game=renju!f8a1g8a3h6a5h7a7!200!double-three",
                "api/judge?summary&no-legality!4453!200!\"illegal\":null",
                "api/solve?all!121212!200!\"score\":18",
                "api/solve?moves=!''!200!\"plies\":41",
                "api/solve?game=gomoku&time-limit=600ms!h8!200!unknown",
                "api/rotate?degrees=90!a b/c d!200![[\"c\",\"a\"],[\"d\",\"b\"]]",
                "api/judge!XO./X!400!row 2",
                "api/judge!''!400!no board",
                "api/solve!XX./X../...!400!illegal",
                "api/solve?memory=1g!4!400!no option",
                "api/solve?threads=9!4!400!no option",
                "api/judge?file=README.md!4!400!no option"
            })
    void routes(String route, String body, int status, String part) throws Exception {
        HttpResponse<String> response = post(route, body);
        assertThat(response.statusCode()).as(response.body()).isEqualTo(status);
        assertThat(response.body()).contains(part);
        assertThat(response.headers().firstValue("Content-Security-Policy").orElseThrow())
                .contains("default-src 'none'");
    }

    @Test
    void anOversizedBodyGets413() throws Exception {
        HttpResponse<String> response = post("api/judge", "4".repeat((1 << 20) + 1));
        assertThat(response.statusCode()).isEqualTo(413);
        assertThat(response.body()).contains("\"message\"");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anUploadThatStallsOrTricklesGetsAJson413(boolean trickles) throws Exception {
        try (Server impatient = Server.start(0, Duration.ofMillis(300));
                Socket socket = new Socket(
                        InetAddress.getLoopbackAddress(),
                        URI.create(impatient.url()).getPort())) {
            OutputStream out = socket.getOutputStream();
            out.write(("POST /api/judge HTTP/1.1\r\nHost: "
                            + URI.create(impatient.url()).getAuthority() + "\r\nContent-Length: 100000\r\n\r\n44")
                    .getBytes(UTF_8));
            while (trickles && socket.getInputStream().available() == 0) {
                out.write(' ');
                Thread.sleep(20);
            }
            // Jetty's own timeout, which sends no JSON, is 30 s.
            socket.setSoTimeout(20_000);
            BufferedReader reply = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
            assertThat(reply.readLine()).startsWith("HTTP/1.1 413");
            assertThat(reply.lines()
                            .filter(line -> line.startsWith("{"))
                            .findFirst()
                            .orElseThrow())
                    .contains("\"message\":\"the body did not arrive");
        }
    }

    @Test
    void reviewsDoNotHoldUpAMoveOrAHint() throws Exception {
        try (Server own = Server.start(0)) {
            // Nothing on this board can be solved, so each review takes all of its time.
            List<InputStream> reviews = new ArrayList<>();
            for (int i = 0; i < 2; i++) {
                reviews.add(CLIENT.send(
                                request(own, "ui/review?format=moves&size=12x12&k=6&gravity", "1 2 3 4 5 6")
                                        .build(),
                                HttpResponse.BodyHandlers.ofInputStream())
                        .body());
            }
            for (String route : List.of("ui/computer", "ui/hints")) {
                HttpRequest move = request(own, route + "?game=tictactoe&format=moves", "a1 b1 a2 b2")
                        .build();
                assertThat(CLIENT.send(move, HttpResponse.BodyHandlers.ofString())
                                .body())
                        .contains("\"a3\"");
            }
            for (InputStream review : reviews) {
                try (review) {
                    assertThat(new String(review.readNBytes(review.available()), UTF_8))
                            .as("a review that is still under way")
                            .isBlank();
                }
            }
        }
    }

    @Test
    void aForeignOriginOrHostIsRefused() throws Exception {
        assertThat(post("api/judge", "4", "Origin", "http://example.org").statusCode())
                .isEqualTo(403);
        try (Socket socket = raw("api/judge", "example.org", "4")) {
            assertThat(new String(socket.getInputStream().readNBytes(12), UTF_8))
                    .isEqualTo("HTTP/1.1 403");
        }
    }

    @Test
    void aPortInUseIsAClearError() {
        assertThatThrownBy(() -> Server.start(URI.create(server.url()).getPort()))
                .hasMessageContaining("already in use");
    }

    @Test
    void anAbandonedSearchIsStopped() throws Exception {
        try (Socket socket =
                raw("api/solve?game=gomoku", URI.create(server.url()).getAuthority(), "h8")) {
            assertThat(socket.getInputStream().read()).isPositive();
            // On a busy machine the first space can come before the search has begun.
            for (int i = 0; i < 50 && !isSearching(); i++) {
                Thread.sleep(100);
            }
            assertThat(isSearching()).isTrue();
        }
        // Left alone, it would search for twice as long as this waits.
        for (int i = 0; i < 50 && isSearching(); i++) {
            Thread.sleep(100);
        }
        assertThat(isSearching()).isFalse();
    }

    private static boolean isSearching() {
        return Thread.getAllStackTraces().values().stream()
                .flatMap(Stream::of)
                .anyMatch(frame -> frame.getClassName().endsWith(".Solver"));
    }

    @Test
    void fiftyClientsForTenSecondsGetNoServerError() throws Exception {
        long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(10);
        Set<String> seen = ConcurrentHashMap.newKeySet();
        List<Callable<Void>> clients = IntStream.range(0, 50)
                .<Callable<Void>>mapToObj(client -> () -> {
                    for (int i = 0; i < 2000 && System.nanoTime() < end; i++) {
                        boolean solves = client % 5 == 0;
                        seen.add((solves ? "solve " : "judge ")
                                + post(solves ? "api/solve?no-book&time-limit=300ms" : "api/judge", "44")
                                        .statusCode());
                        Thread.sleep(5);
                    }
                    return null;
                })
                .toList();
        ExecutorService pool = Executors.newFixedThreadPool(clients.size());
        for (Future<Void> client : pool.invokeAll(clients)) {
            client.get();
        }
        pool.shutdown();
        assertThat(seen).containsExactlyInAnyOrder("judge 200", "solve 200", "solve 429");
        assertThat(post("api/solve", "121212").statusCode()).isEqualTo(200);
    }
}
