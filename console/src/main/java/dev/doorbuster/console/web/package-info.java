/** Shared MVC support: page context, form binding, flash attributes and error pages. */
@NullMarked
package dev.doorbuster.console.web;

import org.jspecify.annotations.NullMarked;
