/** The HTTP client of providers and webhooks. */
@NullMarked
package dev.doorbuster.push.provider.http;

import org.jspecify.annotations.NullMarked;
