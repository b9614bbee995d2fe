package orbfall.core.save;

import orbfall.core.json.Field;
import orbfall.core.json.Words;

/** The date of a daily Brawl, which is text such as {@code 2027-03-09}. Its digits, read as one number, are the seed. */
public final class BrawlDate {
    /** Each 0 stands for a digit. */
    private static final String FORM = "0000-00-00";

    private BrawlDate() {}

    /** Notes an error if the field is no date. */
    public static String read(Field field) {
        String date = field.text("");
        if (!isDate(date)) {
            field.error(Words.quote(date) + " is no date. Write the year, the month and the day, as in 2027-03-09");
        }
        return date;
    }

    public static int seed(String date) {
        int digits = 0;
        for (int i = 0; i < date.length(); i++) {
            digits = date.charAt(i) == '-' ? digits : digits * 10 + date.charAt(i) - '0';
        }
        return digits;
    }

    private static boolean isDate(String text) {
        if (text.length() != FORM.length()) {
            return false;
        }
        for (int i = 0; i < text.length(); i++) {
            char letter = text.charAt(i);
            if (FORM.charAt(i) == '-' ? letter != '-' : letter < '0' || letter > '9') {
                return false;
            }
        }
        int digits = seed(text);
        int month = digits / 100 % 100;
        int day = digits % 100;
        return month >= 1 && month <= 12 && day >= 1 && day <= daysIn(month, digits / 10_000);
    }

    private static int daysIn(int month, int year) {
        boolean isLeap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
        return switch (month) {
            case 2 -> isLeap ? 29 : 28;
            case 4, 6, 9, 11 -> 30;
            default -> 31;
        };
    }
}
