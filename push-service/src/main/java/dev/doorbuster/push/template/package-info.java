/** Stored Mustache templates, and rendering for one recipient. */
@NullMarked
package dev.doorbuster.push.template;

import org.jspecify.annotations.NullMarked;
