# shellcheck shell=sh
# Shared by the scripts of this repository, which set $root first. Finds the tools that the build needs.

MAVEN_VERSION=3.9.16

fail() {
    echo "synclab: error: $*" >&2
    exit 2
}

case $(uname -s)/$(uname -m) in
Darwin/arm64) platform=macosx/cocoa/aarch64 ;;
Darwin/*) platform=macosx/cocoa/x86_64 ;;
*/aarch64 | */arm64) platform=linux/gtk/aarch64 ;;
*) platform=linux/gtk/x86_64 ;;
esac

# The folder that holds the built product for a platform.
product_of() {
    case $1 in
    macosx/*) echo "$root/releng/product/target/products/synclab/$1/Eclipse.app/Contents/Eclipse" ;;
    *) echo "$root/releng/product/target/products/synclab/$1" ;;
    esac
}
product=$(product_of $platform)

# The jars that commands run on, as paths within the product that is the current folder.
command_jars() {
    ls plugins/org.eclipse.osgi_*.jar
    sed -n 's/.*<plugin id="\([^"]*\)".*/\1/p' "$root/features/org.synclab.core.feature/feature.xml" \
        "$root/features/org.synclab.algorithms.feature/feature.xml" | while read -r id; do ls "plugins/$id"_*.jar; done
}

# Installs Debian packages if that takes no password, and fails otherwise.
try_install() {
    command -v apt-get >/dev/null || return 1
    if [ "$(id -u)" = 0 ]; then sudo=''; elif sudo -n true 2>/dev/null; then sudo='sudo -n'; else return 1; fi
    echo "Installing $*" >&2
    $sudo apt-get update -qq >/dev/null 2>&1
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

need_packages() {
    command -v dpkg-query >/dev/null || return 0
    missing=''
    for package; do
        # Newer releases add t64 to the names of some libraries.
        dpkg-query -W -f '${Status}\n' "$package" "${package}t64" 2>/dev/null | grep -q 'ok installed' ||
            missing="$missing $package"
    done
    # shellcheck disable=SC2086
    [ -z "$missing" ] || try_install $missing || fail "packages are missing. Run: sudo apt-get install$missing"
}

need_gtk() {
    need_packages libgtk-3-0 fonts-dejavu-core adwaita-icon-theme librsvg2-common
}

java_version() {
    sed -n 's/^JAVA_VERSION="\([0-9]*\).*/\1/p' "$1/release"
}

find_jdk() {
    on_path=$(readlink -f "$(command -v javac)" 2>/dev/null) || on_path=''
    for jdk in "${JAVA_HOME-}" "${on_path%/bin/javac}" /usr/lib/jvm/* /opt/java/* "${HOME-}"/.sdkman/candidates/java/* \
        /Library/Java/JavaVirtualMachines/*/Contents/Home \
        "${HOMEBREW_PREFIX:-/opt/homebrew}"/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
        /usr/local/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
        "${HOMEBREW_PREFIX:-/home/linuxbrew/.linuxbrew}"/opt/openjdk*/libexec; do
        [ -x "$jdk/bin/javac" ] && [ -r "$jdk/release" ] || continue
        if [ "$(java_version "$jdk")" -ge 21 ]; then
            export JAVA_HOME="$jdk"
            return
        fi
    done
    return 1
}

need_jdk() {
    find_jdk || { try_install openjdk-21-jdk && find_jdk; } ||
        fail "building needs a JDK, version 21 or newer. Install one (for example Eclipse Temurin), or set JAVA_HOME."
}

# Tycho needs Maven 3.9. An older Maven fetches it, so the user's own mirror settings apply.
need_maven() {
    cache=${XDG_CACHE_HOME:-$HOME/.cache}/synclab
    mvn=$cache/apache-maven-$MAVEN_VERSION/bin/mvn
    [ -x "$mvn" ] && return
    command -v mvn >/dev/null || try_install maven || fail "building needs Maven. Install the package 'maven'."
    if (cd / && mvn -B --version 2>/dev/null) | grep -Eq 'Apache Maven 3\.9\.(9|[1-9][0-9])'; then
        mvn=mvn
        return
    fi
    echo "Fetching Maven $MAVEN_VERSION into $cache" >&2
    mkdir -p "$cache"
    download=$(mktemp -d "$cache/download.XXXXXX")
    (cd "$download" && mvn -B dependency:copy -DoutputDirectory=. \
        "-Dartifact=org.apache.maven:apache-maven:$MAVEN_VERSION:tar.gz:bin" >log 2>&1 && tar -xzf ./*.tar.gz) ||
        fail "could not fetch Maven $MAVEN_VERSION; see $download/log"
    mv "$download/apache-maven-$MAVEN_VERSION" "$cache/"
    rm -r "$download"
}

maven() {
    need_jdk
    need_maven
    MAVEN_OPTS="-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xmx3g ${MAVEN_OPTS-}" "$mvn" -B --no-transfer-progress "$@"
}

# A checksum of all that goes into the product.
sources() {
    (cd "$root" && find pom.xml .mvn bundles docs features plugins releng/codegen releng/launcher releng/licences releng/product releng/speed-up releng/startup targetplatform \
        \( -name target -o -name src-gen -o -name src-test -o -name bin -o -name '.[!m]*' -o -name pom.tycho \) -prune \
        -o -type f -exec cksum {} + | LC_ALL=C sort | cksum)
}

stamp=$root/releng/product/target/sources.cksum

is_built() {
    [ -x "$product/synclab" ] && [ "$(cat "$stamp" 2>/dev/null)" = "$(sources)" ]
}

# Runs the whole build with the given Maven arguments, and records what it was made from.
build() {
    before=$(sources)
    rm -f "$stamp"
    (cd "$root" && maven -T 2 clean verify "-Dsynclab.product=$product" "$@") && echo "$before" >"$stamp"
}
