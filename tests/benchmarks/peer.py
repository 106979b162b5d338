"""The script that a scikit-learn user would write: from a CSV file to theta."""

import sys

if __name__ == "__main__":
    import numpy as np
    from sklearn.linear_model import LogisticRegression

    table = np.loadtxt(sys.argv[1], delimiter=",", skiprows=1)
    model = LogisticRegression(C=np.inf).fit(table[:, :-1], table[:, -1])
    print(model.intercept_.tolist() + model.coef_[0].tolist())
