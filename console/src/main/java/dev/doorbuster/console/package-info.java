/** The operator's web UI: a client of the public APIs, with no database or API keys of its own. */
@NullMarked
package dev.doorbuster.console;

import org.jspecify.annotations.NullMarked;
