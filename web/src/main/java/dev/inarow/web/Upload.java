package dev.inarow.web;

import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;
import org.eclipse.jetty.io.EndPoint;

/** Takes in a request's body before its route runs, within a limit of size and one of time. */
final class Upload {
    private static final int MAX_BYTES = 1 << 20;
    private static final String BODY = "inarow.body";

    private final Duration limit;

    Upload(Duration limit) {
        this.limit = limit;
    }

    static byte[] body(Context context) {
        return Objects.requireNonNull(context.attribute(BODY));
    }

    void receive(Context context) {
        EndPoint connection = ServletContextRequest.getServletContextRequest(context.req())
                .getConnectionMetaData()
                .getConnection()
                .getEndPoint();
        long usual = connection.getIdleTimeout();
        try {
            context.attribute(BODY, read(context.bodyInputStream(), connection));
        } catch (IOException failure) {
            throw failure.getCause() instanceof TimeoutException
                    ? tooSlow()
                    : new HttpResponseException(400, "the body was cut short");
        } finally {
            connection.setIdleTimeout(usual);
        }
    }

    private byte[] read(InputStream in, EndPoint connection) throws IOException {
        long deadline = System.nanoTime() + limit.toNanos();
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        byte[] piece = new byte[1 << 14];
        while (body.size() <= MAX_BYTES) {
            long left = TimeUnit.NANOSECONDS.toMillis(deadline - System.nanoTime());
            if (left <= 0) {
                throw tooSlow();
            }
            // Only the connection's idle timeout ends a read that is blocked.
            connection.setIdleTimeout(left);
            int length = in.read(piece);
            if (length < 0) {
                return body.toByteArray();
            }
            body.write(piece, 0, length);
        }
        throw Request.tooLarge("the body is past the limit of 1 MiB");
    }

    private HttpResponseException tooSlow() {
        return new HttpResponseException(413, "the body did not arrive within " + limit.toSeconds() + " s");
    }
}
