/** CSV and XLSX exports, and the cell encoding that they share with imports. */
@NullMarked
package dev.doorbuster.platform.csv;

import org.jspecify.annotations.NullMarked;
