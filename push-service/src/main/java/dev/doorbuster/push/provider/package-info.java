/** The interface to external e-mail, SMS and app push services; one subpackage per service. */
@NullMarked
package dev.doorbuster.push.provider;

import org.jspecify.annotations.NullMarked;
