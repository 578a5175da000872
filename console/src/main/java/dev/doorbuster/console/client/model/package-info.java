/** Request and response bodies of the service APIs. */
@NullMarked
package dev.doorbuster.console.client.model;

import org.jspecify.annotations.NullMarked;
