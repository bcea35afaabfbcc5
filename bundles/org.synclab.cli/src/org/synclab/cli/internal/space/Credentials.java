package org.synclab.cli.internal.space;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.cli.internal.Refusal;
import org.synclab.transport.Endpoint;
import org.synclab.transport.RefusedException;
import org.synclab.transport.Security;
import org.synclab.transport.Tls;
import org.synclab.transport.Token;
import org.synclab.transport.links.Guard;
import picocli.CommandLine.Option;

/** The options that protect a connection, for any command that listens or connects. */
public abstract class Credentials {
    @Option(
            names = "--token-file",
            paramLabel = "FILE",
            description = "A file with the secret that both ends share. Any address but loopback needs one.")
    private @Nullable Path tokenFile;

    abstract Optional<Tls> tls() throws IOException;

    /** Reads the files that the options name, and asks the guard whether that is enough for an address. */
    public final Security securityFor(Endpoint endpoint) throws IOException {
        return securityFor(endpoint, Optional.empty());
    }

    /** The same, with a token for the case that no option names one. */
    public final Security securityFor(Endpoint endpoint, Optional<Token> otherwise) throws IOException {
        Optional<Token> token = tokenFile instanceof Path file ? Optional.of(Token.read(file)) : otherwise;
        Security plain = token.map(Security.NONE::with).orElse(Security.NONE);
        Security security = tls().map(plain::with).orElse(plain);
        try {
            Guard.permit(endpoint, security);
            return security;
        } catch (RefusedException e) {
            throw new Refusal(e.getMessage() + "; put a secret in a file, and give both ends --token-file FILE");
        }
    }

    /** For the end that connects. */
    public static final class Connecting extends Credentials {
        @Option(names = "--tls-cert", paramLabel = "FILE", description = "Uses TLS, and trusts this PEM certificate.")
        private @Nullable Path certificate;

        @Override
        Optional<Tls> tls() throws IOException {
            Path trusted = certificate;
            return trusted == null ? Optional.empty() : Optional.of(Tls.client(trusted));
        }
    }

    /** For the end that listens. */
    public static final class Listening extends Credentials {
        @Option(names = "--tls-cert", paramLabel = "FILE", description = "Uses TLS, with this PEM certificate.")
        private @Nullable Path certificate;

        @Option(names = "--tls-key", paramLabel = "FILE", description = "The certificate's private key, as PEM.")
        private @Nullable Path key;

        @Override
        Optional<Tls> tls() throws IOException {
            Path own = certificate;
            Path secret = key;
            if ((own == null) != (secret == null)) {
                throw new Refusal("--tls-cert and --tls-key go together");
            }
            return own == null || secret == null ? Optional.empty() : Optional.of(Tls.server(own, secret));
        }
    }
}
