import "./records/data.js";
import "./records/statistics.js";
import "./review.js";
import "./settings-form.js";
import "./sharing.js";
