/** Reads uploaded CSV and XLSX files as rows of named fields. */
@NullMarked
package dev.doorbuster.platform.imports;

import org.jspecify.annotations.NullMarked;
