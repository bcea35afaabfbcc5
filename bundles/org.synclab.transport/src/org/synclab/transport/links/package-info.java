/**
 * Authenticated TCP connections that carry length-prefixed frames, for SyncLab's own bundles. This is no API: it may
 * change in any release.
 */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.synclab.transport.links;
