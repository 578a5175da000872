/** Dispatch of shipments: individually, from a JSON array or from a CSV or XLSX file. */
@NullMarked
package dev.doorbuster.distribution.dispatch;

import org.jspecify.annotations.NullMarked;
